import { FRAME_MS } from './agreement';
import styles from './camera-view.module.css';
import type { Sighting } from './detector/find-cards';
import { pixelsOf } from './pixels';

export interface Scanned {
  /** By `performance.now()`. */
  takenAt: number;
  width: number;
  height: number;
  sightings: Sighting[];
}

/** It hears null if frames cannot be read at all. */
type Listener = (frame: Scanned | null) => void;

const scans = new Map<MediaStream, { listeners: Set<Listener>; stop: () => void }>();

/** Hears of the cards in each frame, and gives the means to stop. A stream's listeners share one worker. */
export function watchCards(stream: MediaStream, listener: Listener): () => void {
  const listeners = scans.get(stream)?.listeners ?? new Set();
  const stop =
    scans.get(stream)?.stop ?? scan(stream, (frame) => listeners.forEach((one) => one(frame)));
  scans.set(stream, { listeners: listeners.add(listener), stop });
  return () => {
    listeners.delete(listener);
    if (listeners.size > 0) return;
    scans.delete(stream);
    stop();
  };
}

/** Safari stops a video that is not on the page, so this one is, unseen. */
function unseenVideoOf(srcObject: MediaStream): HTMLVideoElement {
  const video = document.createElement('video');
  Object.assign(video, { srcObject, muted: true, playsInline: true, className: styles.unseen });
  video.setAttribute('aria-hidden', 'true');
  return document.body.appendChild(video);
}

/** The next frame is taken only when the worker has answered, so a slow device reads fewer and never lags. */
function scan(stream: MediaStream, tell: Listener): () => void {
  const video = unseenVideoOf(stream);
  const canvas = document.createElement('canvas');
  const worker = new Worker(new URL('./detector/card-worker.ts', import.meta.url), {
    type: 'module',
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isStopped = false;

  async function send(): Promise<void> {
    if (video.paused) await video.play();
    const size = { width: video.videoWidth, height: video.videoHeight };
    const takenAt = performance.now();
    worker.onmessage = ({ data: sightings }: MessageEvent<Sighting[]>) => {
      sendAfter(takenAt + FRAME_MS - performance.now());
      tell({ takenAt, ...size, sightings });
    };
    // Before Safari 16.4 and Firefox 105, a worker has no canvas to get a bitmap's pixels from.
    const frame =
      'OffscreenCanvas' in globalThis
        ? await createImageBitmap(video)
        : pixelsOf(video, size, canvas);
    worker.postMessage(frame, ['data' in frame ? frame.data.buffer : frame]);
  }

  function sendAfter(ms: number): void {
    // A camera has no frame to give while it starts, or while a tablet is being turned.
    if (!isStopped) timer = setTimeout(() => void send().catch(() => sendAfter(FRAME_MS)), ms);
  }

  worker.onerror = () => tell(null);
  sendAfter(0);
  return () => {
    isStopped = true;
    clearTimeout(timer);
    worker.terminate();
    video.srcObject = null;
    video.remove();
  };
}
