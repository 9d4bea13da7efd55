import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useMemo, useRef, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { groupBy } from '@/engine/collections';
import { MAX_NAME_LENGTH, tidy } from '@/engine/letters';
import { groupsOf } from '@/engine/people/groups';
import { MAX_PEOPLE, type Person, type SchoolClass } from '@/engine/people/people';
import { preview } from '@/records/classes/import/merging/preview';
import type { FoundList } from '@/records/classes/import/reading/findings';
import { WithClass } from '@/records/classes/with-class';
import { Refusal } from '@/shared/files/refusal';
import { Failure } from '@/shared/forms/failure';
import { Field } from '@/shared/forms/field';
import { SaveBar } from '@/shared/forms/save-bar';
import { Switch } from '@/shared/forms/switch';
import { useTask } from '@/shared/forms/task';
import { joinParts } from '@/shared/i18n/direction';
import { useFormats } from '@/shared/i18n/formats';
import { useOnChange } from '@/shared/play/on-change';
import { Screen } from '@/shared/screen/screen';
import { DiscardButton } from '@/shared/storage/unsaved-work';
import { Aside, Panel, Row } from '@/shared/ui/layout';
import { FilePicker } from './file-picker';
import { importRoute } from './import-drafts';
import { isDoubtful, ListColumns } from './list-columns';
import { PeoplePreview } from './people-preview';
import { SaveButton } from './save-button';
import { addToClass, createClasses, useExisting } from './save-import';
import { SkippedFiles } from './skipped';
import { useImport } from './use-import';

export function NewClassScreen(): ReactElement {
  return <ImportPage into={null} />;
}

export function AddToClassScreen(): ReactElement {
  return <WithClass own>{(schoolClass) => <ImportPage into={schoolClass} />}</WithClass>;
}

/** A class for each group, and one under the empty name for those who have none. */
function classesOf(people: Person[]): Map<string, Person[]> {
  const members = people.flatMap((person) => {
    const groups = groupsOf(person);
    return (groups.length > 0 ? groups : ['']).map((group) => ({ ...person, group }));
  });
  return groupBy(members, ({ group }) => group);
}

function ImportPage({ into }: { into: SchoolClass | null }): ReactElement {
  const { t } = useLingui();
  const { formatList } = useFormats();
  const [, navigate] = useLocation();
  const draft = useImport(importRoute(into?.id));
  const { found, progress } = draft;
  const { edits, name: typedName, split } = draft.value;
  const existing = useExisting(into, found);
  const results = useRef<HTMLDivElement>(null);
  const shown = useMemo(() => preview(existing, found, edits), [existing, found, edits]);
  const groups = classesOf(into ? [] : shown.people);
  const name = tidy(typedName) || found.classes[0]?.name || t`My class`;

  useOnChange(
    progress === null,
    (idle) => idle && results.current?.scrollIntoView({ block: 'center' }),
  );

  /** Resolves to the route to open next. */
  async function save(): Promise<string> {
    const { people } = shown;
    if (people.length === 0) throw new Refusal('empty-class');
    if (people.length > MAX_PEOPLE) throw new Refusal('too-many-people');
    if (into) {
      await addToClass(into.id, { existing, found, people });
      return `/classmates/${into.id}`;
    }
    const parts = split && groups.size > 1 ? [...groups] : [['', people] as const];
    const [first, second] = await createClasses(
      parts.map(([group, members]) => [group ? tidy(`${typedName} ${group}`) : name, members]),
      { existing, found, people },
    );
    return second ? '/classmates' : `/classmates/${first?.id}`;
  }
  const saving = useTask(
    async () => {
      const route = await save();
      await draft.markSaved();
      return route;
    },
    (route) => navigate(route, { replace: true }),
  );
  const busy = progress !== null || saving.busy || saving.done;

  const lists = found.lists.filter((list) => !shown.strays.includes(list));
  function columnsOf(list: FoundList): ReactElement {
    const replace = (next: FoundList[]): void =>
      draft.setFound({
        ...found,
        lists: found.lists.flatMap((one) => (one === list ? next : one)),
      });
    return (
      <ListColumns key={list.id} list={list} onChange={(next) => replace(next ? [next] : [])} />
    );
  }

  return (
    <Screen
      title={into ? joinParts([t`Add from files`, into.name]) : t`New class`}
      accent="pink"
      back={into ? `/classmates/${into.id}` : '/classmates'}
    >
      <Panel accent="pink">
        {!into && (
          <Field
            label={t`Class name`}
            placeholder={name}
            value={typedName}
            onChange={(text) => draft.change({ name: text })}
            maxLength={MAX_NAME_LENGTH}
          />
        )}
        <FilePicker {...draft} />
        <Aside icon="lock">{t`Names and photos leave this device only encrypted to your key, or in a file that you save.`}</Aside>
      </Panel>
      {/* On a phone, what was read would otherwise appear out of sight. */}
      <div ref={results} />
      <SkippedFiles
        files={[
          ...found.skipped,
          ...shown.strays.map(({ file }) => ({ file, reason: 'not-a-picture' as const })),
        ]}
      />
      {lists.filter(isDoubtful).map(columnsOf)}
      {groups.size > 1 && (
        <Panel>
          <Switch
            label={t`Make a class for each group`}
            detail={t`The groups are ${{ groups: formatList([...groups.keys()].map((group) => group || name)) }}.`}
            on={split}
            onChange={(on) => draft.change({ split: on })}
          />
        </Panel>
      )}
      <PeoplePreview
        found={found}
        shown={shown}
        existing={existing.people}
        edits={edits}
        onEdits={(next) => draft.change({ edits: next })}
      />
      {lists.filter((list) => !isDoubtful(list)).map(columnsOf)}
      {draft.isUnsaved && (
        <Row>
          <DiscardButton onDiscard={draft.discard} />
        </Row>
      )}
      <SaveBar>
        <Failure error={saving.error} />
        <p role="status">
          {t`${plural({ people: shown.people.length }, { one: '# person', other: '# people' })}, ${plural({ photos: shown.people.filter(({ photoId }) => photoId).length }, { one: '# photo', other: '# photos' })}`}
        </p>
        <SaveButton
          unplaced={shown.dropsPhotos ? shown.unplaced.length : 0}
          disabled={busy}
          onSave={saving.start}
        />
      </SaveBar>
    </Screen>
  );
}
