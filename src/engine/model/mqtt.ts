export type Version = '5.0' | '3.1.1';
export type Qos = 0 | 1 | 2;

export const VERSIONS: readonly Version[] = ['5.0', '3.1.1'];

/** The Session Expiry Interval that means "never". A 3.1.1 session with Clean Session 0 is given it too. */
export const NEVER_EXPIRES = 0xffff_ffff;

export const LONGEST_KEEP_ALIVE = 65_535;

/** As many as there are packet identifiers. */
export const MOST_IN_FLIGHT = 65_535;

/** In bytes: the largest Remaining Length, and the five bytes before it. */
export const LARGEST_PACKET = 268_435_460;

export const cleanFlag = (version: Version): string => (version === '5.0' ? 'Clean Start' : 'Clean Session');

/** The number by which CONNECT names the version. */
export const protocolLevel = (version: Version): 4 | 5 => (version === '5.0' ? 5 : 4);
