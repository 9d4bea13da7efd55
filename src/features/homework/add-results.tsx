import { useMutation } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { Failure } from '../../shared/forms/failure';
import { TextArea } from '../../shared/forms/field';
import { Form } from '../../shared/forms/form';
import { Button } from '../../shared/ui/button';
import { Dialog } from '../../shared/ui/dialog';
import { Message, Row } from '../../shared/ui/layout';
import { fileResultLinks, type Tally } from './file-results';
import { resultLinksIn } from './links';
import { useMessages } from './messages';
import { Scanner } from './scanner';

/** Takes result links that are pasted, alone or in a whole thread, or held up to the camera. */
export function AddResults({ id }: { id: string }): ReactElement {
  const t = useMessages().homework;
  const [text, setText] = useState('');
  const [scanning, setScanning] = useState(false);
  const adding = useMutation({
    mutationFn: (from: string) => fileResultLinks(resultLinksIn(from), id),
    onSuccess: (tallies, from) => tallies.size > 0 && setText((now) => (now === from ? '' : now)),
    scope: { id },
  });
  const outcome = (
    <>
      {adding.data && <Added tallies={adding.data} id={id} />}
      <Failure error={adding.error} />
    </>
  );

  function change(next: string): void {
    setText(next);
    // A paste, as no key adds so much at once. A link that is typed waits for the button.
    if (Math.abs(next.length - text.length) > 20 && resultLinksIn(next).length > 0)
      adding.mutate(next);
  }

  return (
    <Form onSubmit={() => text !== '' && !adding.isPending && adding.mutate(text)}>
      <TextArea
        label={t.addResults}
        detail={t.addResultsDetail}
        rows={2}
        spellCheck={false}
        value={text}
        onChange={change}
      />
      <Row>
        <Button type="submit" icon="plus" aria-disabled={adding.isPending}>
          {t.add}
        </Button>
        <Button icon="camera" aria-haspopup="dialog" onClick={() => setScanning(true)}>
          {t.scan}
        </Button>
      </Row>
      {scanning ? (
        <Dialog title={t.scan} onClose={() => setScanning(false)}>
          <Scanner onScan={adding.mutate} />
          {outcome}
        </Dialog>
      ) : (
        outcome
      )}
    </Form>
  );
}

function Added({ tallies, id }: { tallies: Map<string, Tally>; id: string }): ReactElement {
  const t = useMessages().homework;
  if (tallies.size === 0) return <Message tone="bad">{t.noLinks}</Message>;
  const sum = (key: keyof Tally): number =>
    [...tallies.values()].reduce((total, tally) => total + tally[key], 0);
  const added = tallies.get(id)?.added ?? 0;
  const [elsewhere, repeated, setAside] = [sum('added') - added, sum('repeated'), sum('setAside')];
  const sentences = [
    t.added(added),
    repeated > 0 && t.repeated(repeated),
    elsewhere > 0 && t.elsewhere(elsewhere),
    setAside > 0 && t.unread(setAside),
  ];
  return (
    <Message tone={setAside > 0 ? 'warning' : 'good'}>
      {sentences.filter(Boolean).join(' ')}
    </Message>
  );
}
