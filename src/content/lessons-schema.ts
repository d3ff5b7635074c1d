import { z } from 'astro/zod';
import { CONCEPTS } from '../engine/explain/shown.ts';
import { ruleSlug } from './rules-schema.ts';

export const OWN_SYSTEM = 'Your own system';
export const LESSON_GROUPS = ['Messages and topics', 'Delivery', 'Sessions and design', OWN_SYSTEM] as const;

export const lessonSchema = z.strictObject({
  title: z.string(),
  description: z.string(),
  /** Two or three sentences, which the lesson's first scene follows. */
  opening: z.string(),
  group: z.enum(LESSON_GROUPS),
  order: z.int().positive(),
  minutes: z.int().positive(),
  outcomes: z.array(z.string()).min(2),
  /** From this lesson on, widgets may draw and speak of these. */
  introduces: z.array(z.enum(CONCEPTS)).default([]),
  /** The name of the export of `scenes.ts` that the lesson opens with. */
  scene: z.string(),
  /** The rules that the lesson teaches. */
  rules: z.array(ruleSlug).min(1),
  /** Where the lesson simplifies, or where the standard leaves a choice, each with the rule that it rests on. */
  accuracy: z.array(z.strictObject({ note: z.string(), rule: ruleSlug })).min(2),
  keywords: z.array(z.string()).default([]),
});
