import { useLayoutEffect, useRef } from 'preact/hooks';

/**
 * An edit can change the height of the picture and the steps above the field. The page then scrolls by as much, so that
 * the field stays under the finger. Give the result to the form's `onInputCapture`.
 */
export function useSteadyField(): (event: Event) => void {
  const edited = useRef<{ field: Element; top: number } | null>(null);
  useLayoutEffect(() => {
    if (!edited.current) return;
    const { field, top } = edited.current;
    scrollBy({ top: field.getBoundingClientRect().top - top, behavior: 'instant' });
  });
  return ({ target }) => {
    const field = target as Element;
    edited.current = { field, top: field.getBoundingClientRect().top };
    requestAnimationFrame(() => {
      edited.current = null;
    });
  };
}
