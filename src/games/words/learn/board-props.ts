import type { Supports } from '../../../engine/supports';
import type { ViewOf } from '../../../engine/words/question-view';
import type { QuestionKind } from '../../../engine/words/questions';
import type { StudyAction, StudyView } from '../../../engine/words/study';

export interface BoardProps<Kind extends QuestionKind> {
  question: ViewOf<Kind>;
  view: StudyView;
  supports: Supports;
  /** Returns whether the game took the action. */
  dispatch: (action: StudyAction) => boolean;
}
