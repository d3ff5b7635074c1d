// Why a broker closes a connection, refuses a packet or withholds a message.

export type CloseCause = 'disconnect' | 'drop' | 'cut' | 'takeover' | 'keep-alive' | 'protocol-error' | 'restart';

export type RefusalCause =
  | 'invalid-name'
  | 'invalid-filter'
  | 'shared-no-local'
  | 'subscription-id-0'
  | 'qos-too-high'
  | 'expiry-raised'
  | 'disconnect-code'
  | 'dollar-name'
  | 'denied'
  | 'unjudged'
  | 'anonymous'
  | 'bad-login'
  | 'password-alone'
  | 'client-id'
  | 'zero-limit'
  | 'too-large'
  | 'alias-invalid'
  | 'alias-unknown'
  | 'response-topic'
  | 'profile';

export type WithheldCause =
  | 'no-local'
  | 'denied'
  | 'offline-qos-0'
  | 'queue-full'
  | 'expired'
  | 'lost'
  | 'session-ended'
  | 'unjudged'
  | 'too-large'
  | 'profile';

/** Where a broker is free, and the simulator has no policy but always does the same. */
export type FixedChoice =
  | 'denied-publish'
  | 'denied-subscribe'
  | 'will-topic-code'
  | 'disconnect-code-checked'
  | 'will-despite-return'
  | 'passed-to-member'
  | 'too-large-for-member'
  | 'will-at-restart';
