/** A date on the player's own calendar, as the number of days since 1 January 1970. */
export type Day = number;
