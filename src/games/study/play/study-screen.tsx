import { useEffectEvent, useLayoutEffect, useMemo, type ReactElement } from 'react';
import * as v from 'valibot';
import { useParams } from 'wouter';
import { packStudy } from '@/engine/study/pack-study';
import { STUDY_WAYS, type StudyAction, type StudyWay } from '@/engine/study/study';
import { useReviews } from '@/records/packs/progress';
import { useSignOf } from '@/records/wall/wall';
import { PausePanel } from '@/shared/play/pause-panel';
import { useHoldWhileVisible } from '@/shared/play/presence';
import { NotFound } from '@/shared/screen/not-found';
import { studyKey } from '../studies-save';
import { WithPack, type Learnable } from '../with-pack';
import { NothingToAsk } from './nothing-to-ask';
import { StudyBoard } from './study-board';
import { StudyFrame } from './study-frame';
import { beginStudy, checksumOfPack, studyStore } from './study-store';
import { StudySummary } from './study-summary';

export function StudyScreen(): ReactElement {
  const params = useParams();
  const way = STUDY_WAYS.find((known) => known === params.way);
  if (!way) return <NotFound back="/packs" />;
  return <WithPack>{(pack) => <StudyPage pack={pack} way={way} />}</WithPack>;
}

interface StudyPageProps {
  pack: Learnable;
  way: StudyWay;
}

function StudyPage({ pack, way }: StudyPageProps): ReactElement {
  const game = studyStore.useGame(studyKey({ packId: pack.id, way }));
  return (
    <StudyFrame
      {...{ way, game }}
      name={pack.name}
      supports={pack.supports}
      back={`/learn/${pack.id}`}
    >
      <Playing pack={pack} way={way} />
    </StudyFrame>
  );
}

/** In the history's state, so that a reload shows a game's summary again but a new visit does not. */
const summaryShown = v.object({ endOf: v.string() });

function Playing({ pack, way }: StudyPageProps): ReactElement | null {
  const key = studyKey({ packId: pack.id, way });
  const presence = useHoldWhileVisible(studyStore, key);
  const game = studyStore.useGame(key);
  const reviews = useReviews(pack.id);
  const sign = useSignOf(pack.id);
  const checksum = useMemo(() => checksumOfPack(pack), [pack]);
  const begin = (only?: string[]): void => beginStudy({ pack, way, reviews, only });

  const open = useEffectEvent(() => {
    const saved = studyStore.gameIn(studyStore.latest(), key);
    const state: unknown = history.state;
    const stays = saved?.question ?? (v.is(summaryShown, state) && state.endOf === saved?.id);
    if (!stays || saved?.edition !== checksum) begin();
  });
  useLayoutEffect(() => void (presence === 'here' && open()), [presence, checksum]);

  function dispatch(action: StudyAction): boolean {
    const isTaken = studyStore.dispatch(key, action);
    if (isTaken && action.type === 'next') history.replaceState({ endOf: game?.id }, '');
    return isTaken;
  }

  if (presence === 'elsewhere')
    return <PausePanel elsewhere onResume={() => studyStore.resume(key)} />;
  if (presence === 'paused') return null;
  if (!game) return <NothingToAsk pack={pack} way={way} onAnyway={begin} />;
  if (!game.question) return <StudySummary {...{ game, pack, sign }} onBegin={begin} />;
  return (
    <StudyBoard
      view={packStudy.view(game)}
      sign={sign}
      supports={pack.supports}
      dispatch={dispatch}
      playTime={studyStore.playTime}
    />
  );
}
