import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { cleanFlag, LONGEST_KEEP_ALIVE, VERSIONS } from '../../engine/model/mqtt.ts';
import type { Answer, ConnectStep, Will } from '../../engine/model/scenario.ts';
import { NumberField, OptionalTopic, PayloadField, SegmentsField, Select, TextField, Tick } from './fields.tsx';
import { MessageFields, QOS } from './MessageFields.tsx';
import { Only5, type StepProps, TabledFields } from './TabledFields.tsx';

/** The latest value that there was, so that ticking a box again brings back what was typed under it. */
function useLast<Value>(value?: Value): Value | undefined {
  const last = useRef(value);
  last.current = value ?? last.current;
  return last.current;
}

function AnswerFields({ step: answer, set }: Omit<StepProps<Answer>, 'version'>): JSX.Element {
  return (
    <>
      <p class="wb-hint muted">The answer goes to the Response Topic of the request, with its Correlation Data.</p>
      <PayloadField label="Answer payload" value={answer.payload} onChange={(payload) => set({ payload })} />
      <SegmentsField label="Answer QoS" value={answer.qos ?? 0} options={QOS} onChange={(qos) => set({ qos })} />
      <OptionalTopic
        filter
        label="Answer only topics that match (optional)"
        value={answer.filter}
        onChange={(filter) => set({ filter })}
      />
      <OptionalTopic
        label="With no Response Topic, answer to (optional)"
        value={answer.topic}
        onChange={(topic) => set({ topic })}
      />
    </>
  );
}

export function ConnectOptions({ step, version, set }: StepProps<ConnectStep>): JSX.Element {
  const { will, answer } = step;
  const lastWill = useLast(will) ?? { topic: `${step.client}/status`, payload: 'offline' };
  const lastAnswer = useLast(answer) ?? { payload: 'ok' };
  const setWill = (changes: Partial<Will>): void => will && set({ will: { ...will, ...changes } });
  return (
    <>
      <Select
        label="Version for this client"
        value={step.version}
        options={[[undefined, 'Same as the scenario'], ...VERSIONS.map((each) => [each, `MQTT ${each}`] as const)]}
        onChange={(version) => set({ version })}
      />
      <Tick
        label={cleanFlag(version)}
        value={step.clean ?? true}
        onChange={(clean) => set({ clean: clean ? undefined : false })}
      />
      <NumberField
        label="Keep Alive (seconds)"
        value={step.keepAlive}
        max={LONGEST_KEEP_ALIVE}
        placeholder="Off"
        onChange={(keepAlive) => set({ keepAlive })}
      />
      <div class="wb-columns">
        <TextField
          label="Username"
          placeholder="None"
          value={step.username}
          onChange={(username) => set({ username })}
        />
        <TextField
          label="Pretend password"
          placeholder="None"
          value={step.password}
          onChange={(password) => set({ password })}
        />
      </div>
      <Tick
        label="Set a will message"
        value={!!will}
        onChange={(wanted) => set({ will: wanted ? lastWill : undefined })}
      />
      {will && <MessageFields of="Will" step={will} set={setWill} />}
      <Tick
        label="Answer the messages that it receives"
        value={!!answer}
        onChange={(wanted) => set({ answer: wanted ? lastAnswer : undefined })}
      />
      {answer && <AnswerFields step={answer} set={(changes) => set({ answer: { ...answer, ...changes } })} />}
      <Only5 version={version}>
        {will && <TabledFields holder="will" step={will} set={setWill} />}
        <TabledFields holder="connect" step={step} set={set} />
      </Only5>
    </>
  );
}
