import { useMemo, useRef, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { groupBy } from '../../../engine/collections';
import { MAX_NAME_LENGTH, MAX_PEOPLE, tidy, type SchoolClass } from '../../../engine/people';
import { preview, type Edits } from '../../../formats/import/preview';
import { Refusal } from '../../../formats/refusal';
import { useMessages } from '../../../i18n/messages';
import { useTask } from '../../../state/task';
import { Button } from '../../../ui/button';
import { Switch } from '../../../ui/choices';
import { Field } from '../../../ui/field';
import { Aside, Panel, Row } from '../../../ui/layout';
import { Failure } from '../../../widgets/failure';
import { useOnChange } from '../../../widgets/on-change';
import { Screen } from '../../../widgets/screen';
import { DiscardButton } from '../../../widgets/unsaved-work';
import { WithClass } from '../with-class';
import styles from './import-screen.module.css';
import { Intake } from './intake';
import { LeftOut } from './left-out';
import { ListColumns } from './list-columns';
import { PeoplePreview } from './people-preview';
import { addToClass, createClasses, useExisting } from './save-import';
import { Skipped } from './skipped';
import { useImport } from './use-import';

export function NewClassScreen(): ReactElement {
  return <ImportPage into={null} />;
}

export function AddToClassScreen(): ReactElement {
  return <WithClass own>{(schoolClass) => <ImportPage into={schoolClass} />}</WithClass>;
}

function ImportPage({ into }: { into: SchoolClass | null }): ReactElement {
  const { importing: t, classmates, keeping } = useMessages();
  const [, navigate] = useLocation();
  const draft = useImport(into ? `/classmates/${into.id}/add` : '/classmates/new');
  const { haul, edits, name: typedName, split, progress } = draft.value;
  const existing = useExisting(into, haul);
  const results = useRef<HTMLDivElement>(null);
  const setEdits = (next: Edits): void => draft.change({ edits: next });
  const shown = useMemo(() => preview(existing, haul, edits), [existing, haul, edits]);
  const groups = groupBy(into ? [] : shown.people, ({ group }) => group);
  const name = tidy(typedName) || haul.classes[0]?.name || t.myClass;

  useOnChange(
    progress === null,
    (idle) => idle && results.current?.scrollIntoView({ block: 'center' }),
  );

  /** Gives the route to go to. */
  async function save(): Promise<string> {
    const { people } = shown;
    if (people.length === 0) throw new Refusal('empty-class');
    if (people.length > MAX_PEOPLE) throw new Refusal('too-many-people');
    if (into) {
      await addToClass(into.id, { existing, haul, people });
      return `/classmates/${into.id}`;
    }
    const parts = split && groups.size > 1 ? [...groups] : [['', people] as const];
    const [first, second] = await createClasses(
      parts.map(([group, members]) => [group ? tidy(`${typedName} ${group}`) : name, members]),
      { existing, haul, people },
    );
    return second ? '/classmates' : `/classmates/${first?.id}`;
  }
  const saving = useTask(save, (route) => {
    draft.markSaved();
    navigate(route, { replace: true });
  });
  const busy = progress !== null || saving.busy || saving.done;

  return (
    <Screen
      title={into ? `${keeping.addFiles} · ${into.name}` : classmates.newClass}
      accent="pink"
      back={into ? `/classmates/${into.id}` : '/classmates'}
    >
      <Panel accent="pink">
        {!into && (
          <Field
            label={classmates.className}
            placeholder={name}
            value={typedName}
            onChange={(text) => draft.change({ name: text })}
            maxLength={MAX_NAME_LENGTH}
          />
        )}
        <Intake {...draft} />
        <Aside icon="lock">{classmates.staysHere}</Aside>
      </Panel>
      {/* On a phone, what was read would otherwise appear out of sight. */}
      <div ref={results} />
      <Skipped
        files={[
          ...haul.skipped,
          ...shown.strays.map(({ file }) => ({ file, reason: 'not-a-picture' as const })),
        ]}
      />
      <PeoplePreview
        haul={haul}
        shown={shown}
        existing={existing.people}
        edits={edits}
        onEdits={setEdits}
      />
      <LeftOut
        arrivals={shown.leftOut}
        onBringBack={(id, edit) =>
          setEdits({ ...edits, [id]: { ...edits[id], ...edit, included: true } })
        }
      />
      {haul.lists
        .filter((list) => !shown.strays.includes(list))
        .map((list) => (
          <ListColumns
            key={list.id}
            list={list}
            onChange={(next) =>
              draft.change({
                haul: {
                  ...haul,
                  lists: haul.lists.flatMap((other) => (other === list ? (next ?? []) : other)),
                },
              })
            }
          />
        ))}
      {groups.size > 1 && (
        <Panel>
          <Switch
            label={t.split}
            detail={t.groups([...groups.keys()].map((group) => group || name))}
            on={split}
            onChange={(on) => draft.change({ split: on })}
          />
        </Panel>
      )}
      {draft.isUnsaved && (
        <Row>
          <DiscardButton onDiscard={draft.discard} />
        </Row>
      )}
      <div className={styles.save}>
        <Failure error={saving.error} />
        <p role="status">
          {t.summary(shown.people.length, shown.people.filter(({ photoId }) => photoId).length)}
        </p>
        <Button look="primary" accent="green" icon="check" disabled={busy} onClick={saving.start}>
          {classmates.saveClass}
        </Button>
      </div>
    </Screen>
  );
}
