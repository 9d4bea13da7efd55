import { useMemo, useRef, useState, type ReactElement } from 'react';
import { useLocation } from 'wouter';
import { groupBy } from '../../../engine/collections';
import {
  MAX_NAME_LENGTH,
  MAX_PEOPLE,
  tidy,
  withChanges,
  type SchoolClass,
} from '../../../engine/people';
import { picturesIn } from '../../../formats/import/haul';
import { preview, type Edits } from '../../../formats/import/preview';
import { Refusal } from '../../../formats/refusal';
import { useMessages } from '../../../i18n/messages';
import { newId } from '../../../platform/chance';
import { addClasses, changeClass } from '../../../state/classes';
import { useTask } from '../../../state/task';
import { Button } from '../../../ui/button';
import { Switch } from '../../../ui/choices';
import { Field } from '../../../ui/field';
import { Aside, Panel } from '../../../ui/layout';
import { Failure } from '../../../widgets/failure';
import { useOnChange } from '../../../widgets/on-change';
import { Screen } from '../../../widgets/screen';
import { WithClass } from '../with-class';
import styles from './import-screen.module.css';
import { Intake } from './intake';
import { LeftOut } from './left-out';
import { ListColumns } from './list-columns';
import { PeoplePreview } from './people-preview';
import { Skipped } from './skipped';
import { useHaul } from './use-haul';

export function NewClassScreen(): ReactElement {
  return <Import into={null} />;
}

export function AddToClassScreen(): ReactElement {
  return <WithClass own>{(schoolClass) => <Import into={schoolClass} />}</WithClass>;
}

function Import({ into }: { into: SchoolClass | null }): ReactElement {
  const { importing: t, classmates, keeping } = useMessages();
  const [, navigate] = useLocation();
  const { haul, setHaul, ...intake } = useHaul();
  const [existing] = useState(into?.people ?? []);
  const results = useRef<HTMLDivElement>(null);
  const [edits, setEdits] = useState<Edits>({});
  const [typedName, setName] = useState('');
  const [split, setSplit] = useState(false);

  const shown = useMemo(() => preview(existing, haul, edits), [existing, haul, edits]);
  const groups = groupBy(into ? [] : shown.people, ({ group }) => group);
  const name = tidy(typedName) || haul.classes[0]?.name || t.myClass;

  useOnChange(
    intake.progress === null,
    (idle) => idle && results.current?.scrollIntoView({ block: 'center' }),
  );

  async function save(): Promise<void> {
    if (shown.people.length > MAX_PEOPLE) throw new Refusal('too-many-people');
    const photos = picturesIn(haul);
    if (into) {
      await changeClass(
        into.id,
        ({ people }) => ({ people: withChanges(people, existing, shown.people) }),
        photos,
      );
      return navigate(`/classmates/${into.id}`, { replace: true });
    }
    const parts = split && groups.size > 1 ? [...groups] : [['', shown.people] as const];
    const classes = parts.map(([group, people]) => ({
      id: newId(),
      name: group ? tidy(`${typedName} ${group}`) : name,
      people,
      meId: null,
    }));
    await addClasses(classes, photos);
    navigate(classes.length > 1 ? '/classmates' : `/classmates/${classes[0]?.id}`, {
      replace: true,
    });
  }
  const saving = useTask(save);
  const busy = intake.progress !== null || saving.busy || saving.done;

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
            onChange={setName}
            maxLength={MAX_NAME_LENGTH}
          />
        )}
        <Intake {...intake} />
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
        existing={existing}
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
              setHaul({
                ...haul,
                lists: haul.lists.flatMap((other) => (other === list ? (next ?? []) : other)),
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
            onChange={setSplit}
          />
        </Panel>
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
