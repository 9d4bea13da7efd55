import { msg } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useMemo, type ReactElement } from 'react';
import * as v from 'valibot';
import { Redirect, useSearchParams } from 'wouter';
import { usePackLink } from '@/records/packs/pack-link';
import type { Pack } from '@/records/packs/pack-record';
import { Choices } from '@/shared/forms/choices';
import { Select } from '@/shared/forms/field';
import { Switch } from '@/shared/forms/switch';
import { Screen } from '@/shared/screen/screen';
import { MAX_QR_LENGTH } from '@/shared/sharing/qr-code';
import { LocalhostWarning } from '@/shared/sharing/share';
import { Aside, Panel } from '@/shared/ui/layout';
import { WithPack } from '../with-pack';
import { CardSheets } from './card-sheets';
import { SearchSheets } from './search-sheets';
import { WriteSheets } from './write-sheets';

const SHEET_NAMES = { write: msg`Look, cover, write`, search: msg`Word search`, cards: msg`Cards` };

const KINDS = ['write', 'search', 'cards'] as const;
/** Ten pages and their answers. A phone could not lay out a pack of 10,000 at once. */
const WORDS_AT_ONCE = 200;

const whole = v.fallback(v.pipe(v.string(), v.regex(/^\d{1,9}$/)), '0');

/** They live in the address, so that a reload, or a bookmark, gives the same puzzle and answers. */
const choicesSchema = v.object({
  sheet: v.fallback(v.picklist(KINDS), 'write'),
  answers: v.fallback(v.picklist(['yes', 'no']), 'yes'),
  directions: v.fallback(v.picklist(['two', 'all']), 'two'),
  puzzle: whole,
  batch: whole,
});

export function PrintScreen(): ReactElement {
  return <WithPack>{(pack) => <PrintPack pack={pack} />}</WithPack>;
}

function PrintPack({ pack }: { pack: Pack }): ReactElement {
  const { t } = useLingui();
  const [search, setSearch] = useSearchParams();
  const choices = v.parse(choicesSchema, Object.fromEntries(search));
  const choose = (more: Partial<typeof choices>): void =>
    setSearch({ ...Object.fromEntries(search), ...more }, { replace: true });

  const total = pack.entries.length;
  const batches = Array.from({ length: Math.ceil(total / WORDS_AT_ONCE) }, (_, at) => String(at));
  const batch = batches.includes(choices.batch) ? choices.batch : '0';
  const entries = useMemo(
    () => pack.entries.slice(Number(batch) * WORDS_AT_ONCE).slice(0, WORDS_AT_ONCE),
    [pack, batch],
  );
  const batchName = (one: string): string =>
    `${Number(one) * WORDS_AT_ONCE + 1}–${Math.min((Number(one) + 1) * WORDS_AT_ONCE, total)}`;

  const address = usePackLink(pack);
  const hasPictures = pack.entries.some(({ image }) => image);
  const link = address.length <= MAX_QR_LENGTH && !hasPictures ? address : null;
  const printout = { ...pack, entries, link, withAnswers: choices.answers === 'yes' };
  const anyDirection = choices.directions === 'all';
  const puzzle = Number(choices.puzzle);

  if (total === 0) return <Redirect replace to={`/learn/${pack.id}`} />;
  return (
    <Screen
      title={t`Print: ${{ name: pack.name }}`}
      accent="cyan"
      back={`/learn/${pack.id}`}
      layout="narrow"
    >
      <Panel accent="cyan">
        <Choices
          label={t`Sheet`}
          options={KINDS}
          nameOf={(kind) => t(SHEET_NAMES[kind])}
          value={choices.sheet}
          onChange={(sheet) => choose({ sheet })}
        />
        {batches.length > 1 && (
          <Select
            label={t`Words to print`}
            options={batches}
            nameOf={batchName}
            value={batch}
            onChange={(chosen) => choose({ batch: chosen })}
          />
        )}
        <div>
          {choices.sheet === 'search' && (
            <Switch
              label={t`Diagonally and backwards too`}
              on={anyDirection}
              onChange={(on) => choose({ directions: on ? 'all' : 'two' })}
            />
          )}
          <Switch
            label={t`Answer sheet`}
            on={printout.withAnswers}
            onChange={(on) => choose({ answers: on ? 'yes' : 'no' })}
          />
        </div>
        {link ? (
          <LocalhostWarning link={link} />
        ) : (
          <Aside>
            {hasPictures
              ? t`A QR code cannot carry pictures, so these sheets have none.`
              : t`This pack is too long for a QR code, so its sheets have none.`}
          </Aside>
        )}
      </Panel>
      {choices.sheet === 'write' && <WriteSheets printout={printout} />}
      {choices.sheet === 'cards' && <CardSheets printout={printout} />}
      {choices.sheet === 'search' && (
        <SearchSheets
          printout={printout}
          anyDirection={anyDirection}
          seed={puzzle * WORDS_AT_ONCE}
          onAnother={() => choose({ puzzle: String(puzzle + 1) })}
        />
      )}
    </Screen>
  );
}
