/**
 * The rules of one way to play. Time and chance arrive in the setup and the actions, so a game is
 * its setup plus its actions, and replays to the same state anywhere.
 */
export interface Game<Setup, State, Action, View, Viewer = never> {
  start: (setup: Setup) => State;
  /** Returns the same state when the action is not allowed. */
  reduce: (state: State, action: Action) => State;
  /** What to draw. Nothing in it is still a secret from this viewer. */
  view: (state: State, viewer?: Viewer) => View;
}

export type Outcome = 'won' | 'lost';

export function replay<Setup, State, Action>(
  game: Pick<Game<Setup, State, Action, unknown>, 'start' | 'reduce'>,
  setup: Setup,
  actions: readonly Action[],
): State {
  return actions.reduce((state, action) => game.reduce(state, action), game.start(setup));
}
