import type { JSX } from 'preact';
import { optionsFor } from '../../engine/model/options.ts';
import type { Step } from '../../engine/model/scenario.ts';
import { checkFilter } from '../../engine/topics/check.ts';
import { ConnectOptions } from './ConnectOptions.tsx';
import { NumberField, SegmentsField, TopicField } from './fields.tsx';
import { MessageFields, QOS } from './MessageFields.tsx';
import { Only5, type StepProps, TabledFields } from './TabledFields.tsx';

const LONGEST_WAIT_SECONDS = 100_000_000;

const HINTS: Partial<Record<Step['op'], string>> = {
  stall: 'The client still receives messages, but sends no PUBACK or PUBREC for them.',
  'catch-up': 'The client acknowledges every message that it holds, and works as usual again.',
  restart: 'Every connection ends. “After a restart”, under “Version and broker”, sets what the broker keeps.',
};

/** The fields that a step always shows. */
export function MainFields({ step, version, set, clears }: StepProps<Step> & { clears: boolean }): JSX.Element | null {
  switch (step.op) {
    case 'subscribe':
    case 'unsubscribe':
      return (
        <>
          <TopicField
            filter
            label="Topic filter"
            value={step.filter}
            check={checkFilter(step.filter, version)}
            onChange={(filter) => set({ filter })}
          />
          {step.op === 'subscribe' && (
            <SegmentsField label="QoS" value={step.qos ?? 0} options={QOS} onChange={(qos) => set({ qos })} />
          )}
        </>
      );
    case 'publish':
      return <MessageFields step={step} set={set} clears={clears} alias={version === '5.0' ? step.alias : undefined} />;
    case 'broker-publish':
      return <MessageFields step={step} set={set} />;
    case 'wait':
      return (
        <NumberField
          label="Seconds"
          value={step.ms / 1000}
          step={0.001}
          max={LONGEST_WAIT_SECONDS}
          onChange={(seconds = 0) => set({ ms: Math.round(seconds * 1000) })}
        />
      );
    default:
      return HINTS[step.op] ? <p class="wb-hint muted">{HINTS[step.op]}</p> : null;
  }
}

/** The fields that stay folded until asked for. */
export function OptionFields({ step, version, set }: StepProps<Step>): JSX.Element | null {
  if (step.op === 'connect') return <ConnectOptions step={step} version={version} set={set} />;
  if (optionsFor(step.op).length === 0) return null;
  return (
    <Only5 version={version}>
      <TabledFields holder={step.op} step={step} set={set} />
    </Only5>
  );
}
