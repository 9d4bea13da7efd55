import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Link, useLocation } from 'wouter';
import { languageName } from '@/records/packs/any-language';
import type { Pack } from '@/records/packs/pack-record';
import { FEW_PACKS, usePackSearch } from '@/records/packs/pack-search';
import { usePackSummary } from '@/records/packs/pack-summary';
import { playRoute, savePack } from '@/records/packs/packs';
import { SharePack } from '@/records/packs/share-pack';
import { newId } from '@/shared/browser/chance';
import { ConfirmButton } from '@/shared/forms/confirm-button';
import { Failure } from '@/shared/forms/failure';
import { useTask } from '@/shared/forms/task';
import { Button, ButtonLink, IconButton, IconLink } from '@/shared/ui/button';
import { Announcer, Columns, Lines, Panel, Row } from '@/shared/ui/layout';
import { deletePack } from './delete-pack';
import styles from './pack-list.module.css';
import { unusedName } from './unused-name';

export function PackList({ packs }: { packs: Pack[] }): ReactElement {
  const { t, i18n } = useLingui();
  const [, navigate] = useLocation();
  const { shown, fields, footer } = usePackSearch(packs);
  const summaryOf = usePackSummary();
  const [shared, share] = useState<Pack | null>(null);
  const copying = useTask(async (pack: Pack) => {
    const name = unusedName(pack.name, packs);
    await savePack({ ...pack, id: newId(), name, editedAt: Date.now() });
    return name;
  });

  const linkTo = ({ id, name }: Pack): ReactElement => (
    <Link className={styles.name} href={`/learn/${id}`}>
      <bdi>{name}</bdi>
    </Link>
  );
  const tools = (pack: Pack): ReactElement => (
    <>
      <IconButton
        icon="copy"
        label={t`Duplicate ${{ name: pack.name }}`}
        onClick={() => copying.busy || copying.queue(pack)}
      />
      <ConfirmButton
        small
        label={t`Delete ${{ name: pack.name }}`}
        question={t`Delete ${{ name: pack.name }} and its words? Your data can bring it back for 30 days.`}
        onConfirm={() => deletePack(pack)}
      />
    </>
  );

  return (
    <>
      {fields}
      <Failure error={copying.error} />
      <Announcer>{copying.result ? t`Saved as ${{ name: copying.result }}` : ''}</Announcer>
      {packs.length <= FEW_PACKS ? (
        <Columns>
          {shown.map((pack) => (
            <Panel key={pack.id} accent="cyan" aria-label={pack.name}>
              <h2>{linkTo(pack)}</h2>
              <p>
                <span>{summaryOf(pack)}</span> · {languageName(pack.language, i18n.locale)}
              </p>
              <Row>
                <Button look="primary" icon="play" onClick={() => navigate(playRoute(pack))}>
                  {t`Play`}
                </Button>
                <Button icon="share" aria-haspopup="dialog" onClick={() => share(pack)}>
                  {t`Share`}
                </Button>
                <ButtonLink icon="pencil" to={`/packs/${pack.id}`}>
                  {t`Edit`}
                </ButtonLink>
                {tools(pack)}
              </Row>
            </Panel>
          ))}
        </Columns>
      ) : (
        shown.length > 0 && (
          <Panel accent="cyan" className={styles.rows}>
            <Lines>
              {shown.map((pack) => (
                <li key={pack.id}>
                  <div className={styles.about}>
                    {linkTo(pack)}
                    <small>{summaryOf(pack)}</small>
                  </div>
                  <IconLink
                    icon="pencil"
                    label={t`Edit ${{ name: pack.name }}`}
                    to={`/packs/${pack.id}`}
                  />
                  {tools(pack)}
                </li>
              ))}
            </Lines>
          </Panel>
        )
      )}
      {footer}
      {shared && <SharePack pack={shared} onClose={() => share(null)} />}
    </>
  );
}
