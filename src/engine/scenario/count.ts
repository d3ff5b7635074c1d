/** How many of something a goal or a task asks for. */
export type Count = number | { min?: number; max?: number };

export const boundsOf = (count: Count): { min: number; max: number } =>
  typeof count === 'number' ? { min: count, max: count } : { min: 0, max: Infinity, ...count };
