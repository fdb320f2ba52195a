/** The leaderboard and the progress that a site keeps. */
export const CLUB = {
  leaderboard: 'Leaderboard',
  /** This and the next two are tabs, side by side. */
  day: 'Day',
  week: 'Week',
  season: 'Season',
  today: 'Today',
  thisWeek: 'This week',
  /** The daily’s number. */
  edition: 'No.\u00a0{number}',
  /** Two arrow buttons, for a screen reader. */
  earlier: 'Earlier',
  later: 'Later',
  /** Four column headings. `days` is how many were played. */
  place: 'Place',
  name: 'Name',
  days: 'Days',
  strokes: 'Strokes',
  /** Three small tags after a name. Countback is golf’s way to break a tie. */
  you: 'you',
  guest: 'guest',
  countback: 'on countback',
  showAll: 'Show all {n}',
  /** Plays back another player’s moves. */
  watch: 'Watch this hole',
  close: 'Close',
  empty: 'No scores yet.',
  nobody: 'Nobody posted a score.',
  finishToWatch: 'Finish this day’s hole to watch how others played it.',
  weekRule: {
    one: 'Your best day of {days} counts. Fewer strokes rank first.',
    other: 'Your best {n} days of {days} count. More days rank first, then fewer strokes.',
  },
  seasonRule:
    'Only your best days count, up to {n}. More days rank first, then fewer strokes. A tie goes to the better score on the latest day that differs.',
  noSeason: 'No season has begun yet.',
  /** `season` is a month, or two dates. */
  winner: 'Winner, {season}',
  winners: 'Joint winners, {season}',
  signInToSee: 'Sign in to see the scores.',
  offline: 'The leaderboard is not answering. Trying again…',

  whatCounts: 'Your first attempt at the daily deal counts, if you use no undo, hint or caddie.',
  firstCounts: 'Your first attempt at the daily deal counts.',
  opensOn: 'The leaderboard opens on {date}. Holes before then do not count.',
  closed: 'The leaderboard for {date} has closed, so this hole does not count.',
  preview: 'This day has not begun, so this hole does not count.',
  helped: 'You used an undo, a hint or the caddie, so this hole does not count.',
  otherCards: 'The leaderboard has other cards for this day, so this hole does not count.',
  helpWarning: 'If you undo, restart or take advice, this hole will not count for the leaderboard.',
  keepPlaying: 'Keep playing',

  // These go under the cards, where a small phone has one line for them.
  footNoHelp: 'Leaderboard: no undo, hint or caddie',
  footFirst: 'Leaderboard: first attempts only',
  footSignIn: 'Leaderboard: sign in to post',
  footMembers: 'Leaderboard: members only',
  footNotCounted: 'Leaderboard: this hole does not count',
  footNotOpen: 'Leaderboard: opens on {date}',
  footClosed: 'Leaderboard: this day has closed',

  yourScore: 'Your score: {strokes} ({date})',
  notPostedHere: 'Not on the leaderboard yet.',
  willPostAs: 'Post it to the leaderboard as {name}.',
  firstNotPosted: 'Only your first attempt counts for the leaderboard.',
  yourName: 'Your name',
  nameOnBoard: 'For the leaderboard and shared links.',
  postInGame: 'Type your name on the game’s result to post it.',
  post: 'Post score',
  postAs: 'Post as {name}',
  postFirst: 'Post your first score: {strokes}',
  sending: 'Posting…',
  unanswered:
    'The leaderboard did not answer. Your score for {date} is kept, and will be sent again.',
  sendAgain: 'Send again',
  waitsForAnother:
    'The score for {date} is another player’s. It will be sent when they sign in again.',
  /** `reason` is a whole sentence, from `noAnswer` to `refused` below. */
  notPosted: 'Your score for {date} was not posted. {reason}',
  notPostedYet: '{reason} Your score for {date} is kept, and will be sent again.',
  entered: 'Your score of {strokes} was posted.',
  anothers: 'This browser posted this hole as another player.',
  finishedByAnother:
    'This hole was finished as another player, and only they can post it. To play your own, use another browser.',
  /** `place` is a plain number, such as 3. `count` is the number of players. */
  placedToday: 'You are in place {place} of {count} on today’s leaderboard.',
  placedOn: 'You are in place {place} of {count} on the leaderboard for {date}.',
  firstStands: 'The score that you posted earlier stands: {strokes}.',
  removedOn: 'The organiser has removed your score for {date}.',
  notEntered: 'This hole’s score is not on the leaderboard.',

  noAnswer: 'The leaderboard did not answer. Try again.',
  signIn: 'Sign in to post a score.',
  membersOnly: 'Only members can post. Open the private link that the organiser sent you.',
  banned: 'The organiser has barred you from this leaderboard.',
  otherReader: 'Who is signed in has changed.',
  full: 'That day’s leaderboard is full.',
  noBoard: 'There is no leaderboard for this date.',
  unavailable: 'This leaderboard is not available.',
  played: 'You already have a score for that day, and the first stands.',
  removed: 'The organiser has removed it.',
  nameTaken:
    'Another player has that name, or one that looks like it. Choose another. If it is yours, ask the organiser for a link.',
  nameFixed: 'Only the organiser can change your name.',
  notOpen: 'That day’s leaderboard is not taking scores.',
  badName: 'Type a name of up to {n} characters.',
  badLink: 'This private link has been used, or is out of date. Ask for a new one.',
  tooFast: 'The leaderboard is busy just now.',
  refused: 'The leaderboard could not accept that.',

  playingAsName: 'Playing as {name}',
  changeName: 'Change name',
  save: 'Save',
  cancel: 'Cancel',
  otherDevice: 'Add a device',
  deviceHelp:
    'Open this link on your other device to play there under your name. It works once, within a day. Send it to nobody else.',
  deviceLink: 'Your private link',
  copy: 'Copy link',
  copied: 'Copied',
  signOut: 'Sign out',
  signOutHelp: 'Your scores are kept. To play here again, you will need your private link.',
  joined: 'Welcome, {name}. This browser now plays under your name.',
  continue: 'Continue',
  switchPlayer: 'This link is for {name}, but another player uses this browser. Switch to {name}?',
  playAs: 'Play as {name}',
  stayAs: 'Stay as {name}',

  notSaved: 'Your progress is not reaching this site. Trying again…',
  signedOut:
    'You are signed out. What you played is kept, and will be here when you sign in again.',
  memberErased: 'The organiser has erased this member, so their games are gone from this browser.',
  changedHands: 'Someone else has signed in, so the game now shows their progress.',
  unreadable:
    'The progress in your account cannot be read here, and is left as it is. Try reloading the page.',
  tooLarge: 'Your progress is too large for this site to keep.',
  guestPlay:
    'This browser has games that were played without signing in. Add them to your account?',
  guestDaily:
    'This browser has games that were played without signing in, including today’s hole. Add them to your account, and go on from there?',
  /** Answers to the two questions above. */
  addIt: 'Add them',
  leaveIt: 'No, thanks',
  whoIsPlaying:
    'This site cannot be reached to check who is playing. Were you the last person to sign in on this browser?',
  itIsMe: 'Yes, that was me',
  playAsGuest: 'No, play as a guest',
  playingAsGuest:
    'You are playing as a guest. Reload the page to go back to the account that is signed in.',
  eraseEverywhere:
    'Erase all records, the streak and the balance, here, in your account and on your other devices?',
  erasing: 'Erasing…',
  notErased:
    'The site did not confirm it, so your records may not have been erased. Check that you are online and signed in, and try again.',
};
