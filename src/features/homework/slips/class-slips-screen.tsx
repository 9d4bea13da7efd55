import { useLingui } from '@lingui/react/macro';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { groupsIn, groupsOf, inGroup } from '@/engine/people/groups';
import { shortName, shownName, type SchoolClass } from '@/engine/people/people';
import { spacedSlipCode } from '@/engine/people/slip-code';
import { GroupChoice } from '@/records/classes/group-choice';
import { WithClass } from '@/records/classes/with-class';
import { KeyStep } from '@/records/copies/key-step';
import { useRecord } from '@/records/document/use-records';
import { nameOfAudience } from '@/records/homework/audience';
import { TellPupils } from '@/records/homework/tell-pupils';
import { slipLinkFormat } from '@/records/pupils/pupils-save';
import { makeSlips } from '@/records/pupils/slips';
import { noSlips, slipOf, slipsFormat } from '@/records/pupils/slips-record';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Failure } from '@/shared/forms/failure';
import { Select } from '@/shared/forms/field';
import { Cutouts, Paper, Sheet } from '@/shared/paper/paper';
import { Screen } from '@/shared/screen/screen';
import { joinAddress } from '@/shared/sharing/address';
import { makeFragment } from '@/shared/sharing/link';
import { QrCode } from '@/shared/sharing/qr-code';
import { useSiteAddress } from '@/shared/sharing/server-info';
import { LocalhostWarning } from '@/shared/sharing/share';
import { Panel, Row } from '@/shared/ui/layout';
import styles from '../homework.module.css';

export function ClassSlipsScreen(): ReactElement {
  return <WithClass own>{(schoolClass) => <ClassSlips {...schoolClass} />}</WithClass>;
}

function ClassSlips({ id, name, people }: SchoolClass): ReactElement {
  const { t } = useLingui();
  const site = useSiteAddress();
  const known = useRecord(slipsFormat, id) ?? noSlips(id);
  const [group, setGroup] = useState<string | null>(null);
  const [onlyId, setOnlyId] = useState('');
  const lacking = people.filter((person) => !slipOf(known, person.id));
  const { error } = useQuery({
    queryKey: ['make-slips', id, lacking.map((person) => person.id)],
    queryFn: () => makeSlips(id, lacking).then(() => null),
    gcTime: 0,
  });
  const only = people.find((person) => person.id === onlyId);
  const names = new Map(people.map((person) => [person.id, shownName(person)]));
  const groups = groupsIn(people);

  return (
    <Screen title={t`Slips of ${name}`} accent="pink" back={`/classmates/${id}`}>
      <Panel accent="pink">
        <p>{t`Pupils open their slip once, on each device that they use. From then on, what they hand in is credited to them, with no name to match.`}</p>
        <LocalhostWarning link={site} goesHome />
        {!only && <GroupChoice people={people} value={group} onChange={setGroup} />}
        <Select
          label={t`One pupil’s slip`}
          detail={t`To print it again, or to replace one that is lost.`}
          options={['', ...names.keys()]}
          nameOf={(personId) => names.get(personId) ?? t`Everyone`}
          value={onlyId}
          onChange={setOnlyId}
        />
        {only && (
          <Row>
            <ConfirmButton
              label={t`Replace this slip`}
              question={t`${{ name: shownName(only) }} gets a new slip, and the old one counts for nothing from now on. Earlier results stay.`}
              confirmLabel={t`Yes, replace it`}
              onConfirm={() => makeSlips(id, [only], { replacing: true })}
            />
          </Row>
        )}
      </Panel>
      <Failure error={error} />
      <TellPupils changes={known.slips.length} />
      <KeyStep />
      {lacking.length > 0 ? (
        !error && <p role="status">{t`Making the slips…`}</p>
      ) : (
        <Paper>
          <Sheet>
            <Cutouts across={2}>
              {(only ? [only] : inGroup(people, group)).map((person) => {
                const own = groupsOf(person).filter((one) => groups.includes(one));
                const code = slipOf(known, person.id)?.code ?? '';
                const link = `${site}slip#${makeFragment(slipLinkFormat, { code, name: shortName(person, people) })}`;
                return (
                  <li key={person.id} className={styles.slip} data-testid="pupil-slip">
                    <a href={link} aria-label={t`Open the slip of ${{ name: shownName(person) }}`}>
                      <QrCode text={link} label={t`QR code`} />
                    </a>
                    <div>
                      <b>{shownName(person)}</b>
                      <p>{nameOfAudience(name, own)}</p>
                      <p>{t`Scan, or go to ${{ address: joinAddress(site) }} and type:`}</p>
                      <strong translate="no">
                        <bdi>{spacedSlipCode(code)}</bdi>
                      </strong>
                    </div>
                  </li>
                );
              })}
            </Cutouts>
          </Sheet>
        </Paper>
      )}
    </Screen>
  );
}
