import type { Assumption } from '@msclint/core';

export const REPLIES_ARE_AWAITED: Assumption = {
  name: 'Replies are awaited',
  statement: 'A reply overtakes nothing, unless it is drawn as asynchronous: the caller takes it when it asks for it.',
};

export const CALLS_RETURN: Assumption = {
  name: 'Calls return',
  statement:
    'A solid arrow that is no reply is a call. It, and the calls that its receiver makes before replying, are over before the caller goes on.',
};

export const LATER_PHASE: Assumption = {
  name: 'Later phase',
  statement:
    'An actor, or a sender that has so far received nothing and used no asynchronous arrow, acts after all that is drawn above.',
};

export const SPANNING_NOTES: Assumption = {
  name: 'Spanning notes',
  statement: 'A note over several lifelines synchronises them.',
};

export const INDEPENDENT_REQUESTS: Assumption = {
  name: 'Independent requests',
  statement:
    'Two requests that are each answered at once may be served in either order, and so may messages to an actor.',
};

export const ROUNDS: Assumption = {
  name: 'Rounds',
  statement: 'One round of a loop is over before the next begins.',
};

export const ASKING_AGAIN: Assumption = {
  name: 'Asking again',
  statement:
    'A participant that has had its reply, and next turns to the same participant again, does so after all that is drawn above.',
};

export const NEW_SCENES: Assumption = {
  name: 'New scenes',
  statement:
    'The first message of a block, if its sender owes no reply, is set off by what the heading says, after all that is drawn above.',
};

export const SEPARATE_STORIES: Assumption = {
  name: 'Separate stories',
  statement:
    'Two messages that go back, through what each sender last received, to different starters arrive in the drawn order.',
};

export const LISTENERS: Assumption = {
  name: 'Listeners',
  statement: 'A participant that never sends, such as a log or a display, takes its messages in any order.',
};

/** Explains every race of kind `early`, and no other. */
export const SENDS_COME_FIRST: Assumption = {
  name: 'Sends come first',
  statement: 'A participant makes the sends drawn above a message before it takes that message.',
};

/** Those that can explain an overtaking. Where several would do, the earlier ones are named. */
export const OVERTAKE_ASSUMPTIONS: readonly Assumption[] = [
  REPLIES_ARE_AWAITED,
  CALLS_RETURN,
  ROUNDS,
  SPANNING_NOTES,
  INDEPENDENT_REQUESTS,
  LATER_PHASE,
  ASKING_AGAIN,
  NEW_SCENES,
  SEPARATE_STORIES,
  LISTENERS,
];
