// What the club's elements keep in `localStorage` and `<golf-today>` reads too.

/** Holds `{profile, isSignedIn}`: who was last signed in on this browser, and whether they still were. */
export const LAST_READER_KEY = 'golf-sync:last-reader';

/** Holds the profile of the member whose private link this browser has opened, until they sign out. */
export const MEMBER_KEY = 'golf-club:member';

/** Starts the key of each club's `DailySchedule`, which is kept if its page's attributes say less. */
export const SCHEDULE_PREFIX = 'golf-club:schedule:';
