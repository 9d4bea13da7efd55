import type { ViewOf } from '@/engine/questions/question-view';
import type { QuestionKind } from '@/engine/questions/questions';
import type { StudyAction, StudyView } from '@/engine/study/study';
import type { Supports } from '@/engine/supports';

export interface BoardProps<Kind extends QuestionKind> {
  question: ViewOf<Kind>;
  view: StudyView;
  supports: Supports;
  /** Returns whether the game took the action. */
  dispatch: (action: StudyAction) => boolean;
}
