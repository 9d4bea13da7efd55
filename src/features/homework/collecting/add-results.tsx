import { plural } from '@lingui/core/macro';
import { useLingui } from '@lingui/react/macro';
import { useState, type ReactElement } from 'react';
import { Refusal } from '@/shared/files/refusal';
import { Failure } from '@/shared/forms/failure';
import { TextArea } from '@/shared/forms/field';
import { FileButton } from '@/shared/forms/file-button';
import { Form } from '@/shared/forms/form';
import { useTask } from '@/shared/forms/task';
import { Button } from '@/shared/ui/button';
import { Dialog } from '@/shared/ui/dialog';
import { Message, Row } from '@/shared/ui/layout';
import { resultLinksIn } from '../links';
import { fileResultLinks, type FilingCounts } from './file-results';
import { Scanner } from './scanner';

/** A pupil's file is her link as text. More than this is not read, in case it is something else. */
const FILE_BYTES = 2 ** 20;

async function textOf(from: string | File[]): Promise<string> {
  if (typeof from === 'string') return from;
  const texts = await Promise.all(from.map((file) => file.slice(0, FILE_BYTES).text())).catch(
    () => {
      throw new Refusal('unreadable');
    },
  );
  return texts.join('\n\n');
}

/** Takes result links that are pasted, alone or in a whole thread, in files, or held up to the camera. */
export function AddResults({ id }: { id: string }): ReactElement {
  const { t } = useLingui();
  const [text, setText] = useState('');
  const [scanning, setScanning] = useState(false);
  const adding = useTask(
    async (from: string | File[]) => fileResultLinks(resultLinksIn(await textOf(from)), id),
    (tallies, from) => tallies.size > 0 && setText((now) => (now === from ? '' : now)),
  );
  const outcome = (
    <>
      {adding.result && <Added tallies={adding.result} id={id} />}
      <Failure error={adding.error} />
    </>
  );

  function change(next: string): void {
    setText(next);
    // A paste, as no key adds so much at once. A link that is typed waits for the button.
    if (Math.abs(next.length - text.length) > 20 && resultLinksIn(next).length > 0)
      adding.queue(next);
  }

  return (
    <Form onSubmit={() => text !== '' && !adding.busy && adding.queue(text)}>
      <TextArea
        label={t`Add results`}
        detail={t`Paste result links: one, or a whole thread of messages.`}
        rows={2}
        spellCheck={false}
        value={text}
        onChange={change}
      />
      <Row>
        <Button type="submit" icon="plus" aria-disabled={adding.busy}>
          {t`Add`}
        </Button>
        <Button icon="camera" aria-haspopup="dialog" onClick={() => setScanning(true)}>
          {t`Scan`}
        </Button>
        <FileButton multiple label={t`Open files`} accept=".txt" onFiles={adding.queue} />
      </Row>
      {scanning ? (
        <Dialog title={t`Scan`} onClose={() => setScanning(false)}>
          <Scanner onScan={adding.queue} />
          {outcome}
        </Dialog>
      ) : (
        outcome
      )}
    </Form>
  );
}

/** How results fared, as seen from the homework with this id. */
export function Added({
  tallies,
  id,
}: {
  tallies: Map<string, FilingCounts>;
  id: string;
}): ReactElement {
  const { t } = useLingui();
  if (tallies.size === 0)
    return <Message tone="bad">{t`There is no result link in that.`}</Message>;
  const sum = (key: keyof FilingCounts): number =>
    [...tallies.values()].reduce((total, tally) => total + tally[key], 0);
  const added = tallies.get(id)?.added ?? 0;
  const [elsewhere, repeated, setAside] = [sum('added') - added, sum('repeated'), sum('setAside')];
  const sentences = [
    added === 0
      ? t`Nothing new.`
      : t`${plural({ results: added }, { one: '# result', other: '# results' })} added.`,
    repeated > 0 &&
      t`${plural({ results: repeated }, { one: '# result was', other: '# results were' })} already in.`,
    sum('removed') > 0 &&
      t`${plural({ results: sum('removed') }, { one: '# result that you removed stays', other: '# results that you removed stay' })} out.`,
    elsewhere > 0 &&
      t`${plural(elsewhere, { one: '# result was', other: '# results were' })} for other homework of yours, and went there.`,
    setAside > 0 &&
      t`${plural({ results: setAside }, { one: '# result was', other: '# results were' })} set aside: cut short, damaged, or not for your homework.`,
  ];
  return (
    <Message tone={setAside > 0 ? 'warning' : 'good'}>
      {sentences.filter(Boolean).join(' ')}
    </Message>
  );
}
