import { useLingui } from '@lingui/react/macro';
import type { PointerEvent, ReactElement, ReactNode } from 'react';
import type { Crop } from '@/records/classes/images';
import { Slider } from '@/shared/ui/ranges';
import styles from './photo-picker.module.css';

const MOST_ZOOM = 4;

const clamp = (share: number): number => Math.min(1, Math.max(0, share));

interface CropperProps {
  crop: Crop;
  onChange: (crop: Crop) => void;
  children: ReactNode;
}

/** The picture can be dragged, and the sliders do the same for a keyboard. */
export function Cropper({ crop, onChange, children }: CropperProps): ReactElement {
  const { t } = useLingui();

  function drag({ currentTarget: frame, pointerId, movementX, movementY }: PointerEvent): void {
    if (!frame.hasPointerCapture(pointerId)) return;
    const travel = frame.clientWidth * Math.max(0.5, crop.zoom - 1);
    onChange({
      ...crop,
      x: clamp(crop.x - movementX / travel),
      y: clamp(crop.y - movementY / travel),
    });
  }

  return (
    <>
      <div
        className={styles.movable}
        onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
        onPointerMove={drag}
      >
        {children}
      </div>
      <div>
        <Slider
          label={t`Zoom`}
          share={(crop.zoom - 1) / (MOST_ZOOM - 1)}
          onChange={(share) => onChange({ ...crop, zoom: 1 + share * (MOST_ZOOM - 1) })}
        />
        <Slider label={t`Left, right`} share={crop.x} onChange={(x) => onChange({ ...crop, x })} />
        <Slider label={t`Up, down`} share={crop.y} onChange={(y) => onChange({ ...crop, y })} />
      </div>
    </>
  );
}
