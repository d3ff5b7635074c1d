import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { followProgress } from '../progress/marks.ts';
import { EmbedFrame } from './EmbedFrame.tsx';
import { type Lifted, liftWidget } from './lift.ts';

/** Shows the widget that the address names. The widget is an island of its own, and wakes as it does on its page. */
export function WidgetEmbed(): JSX.Element {
  const [lifted, setLifted] = useState<Lifted>();
  const [problem, setProblem] = useState<string>();
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    liftWidget(new URLSearchParams(location.search).get('id') ?? '').then(setLifted, (error: Error) =>
      setProblem(error.message),
    );
  }, []);
  useLayoutEffect(() => {
    if (!lifted) return;
    document.title = lifted.title;
    holder.current?.append(...lifted.parts);
    followProgress();
  }, [lifted]);
  return (
    <EmbedFrame back={lifted?.back} problem={problem}>
      <div ref={holder} class="embed-holder" />
    </EmbedFrame>
  );
}
