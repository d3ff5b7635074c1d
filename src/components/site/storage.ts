// Storage that never throws. Where local storage is blocked or full, values last for as long as the page does.

const unsaved = new Map<string, string>();

function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export function readStored(key: string): string | undefined {
  return unsaved.get(key) ?? attempt(() => localStorage.getItem(key)) ?? undefined;
}

/** These two give nothing for a value that is missing or damaged. Check the shape of what they give. */
export const readStoredJson = (key: string): unknown => attempt(() => JSON.parse(readStored(key) ?? ''));
export const readSessionJson = (key: string): unknown => attempt(() => JSON.parse(sessionStorage.getItem(key) ?? ''));

/** Returns whether the value will survive a reload. */
export function writeStored(key: string, value: string): boolean {
  unsaved.set(key, value);
  attempt(() => {
    localStorage.setItem(key, value);
    unsaved.delete(key);
  });
  return !unsaved.has(key);
}

export function removeStored(key: string): void {
  unsaved.delete(key);
  attempt(() => localStorage.removeItem(key));
}

export function storedKeys(prefix: string): string[] {
  const keys = new Set([...(attempt(() => Object.keys(localStorage)) ?? []), ...unsaved.keys()]);
  return [...keys].filter((key) => key.startsWith(prefix));
}

// Not crypto.randomUUID, which a page served over plain HTTP lacks.
export const randomId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');
