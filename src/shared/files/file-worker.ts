import { Refusal, type RefusalReason } from './refusal';

/** A Refusal would lose its class on the way, so its reason travels alone. */
type Reply = Blob | RefusalReason;

/**
 * Has a worker make a file, as encoding and hashing a class's photos would hold up the page.
 * So would copying them: the bytes of the content's `photos` are moved, and are empty afterwards.
 */
export function fileFrom(
  worker: Worker,
  content: { photos: { bytes: ArrayBuffer }[] },
): Promise<Blob> {
  return new Promise<Blob>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Reply>) =>
      data instanceof Blob ? resolve(data) : reject(new Refusal(data));
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.postMessage(
      content,
      content.photos.map(({ bytes }) => bytes),
    );
  }).finally(() => worker.terminate());
}

/** The worker's side of `fileFrom`. */
export function answerFileRequest(make: (content: never) => Blob): void {
  onmessage = ({ data }) => {
    try {
      postMessage(make(data as never) satisfies Reply);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      postMessage(error.reason satisfies Reply);
    }
  };
}
