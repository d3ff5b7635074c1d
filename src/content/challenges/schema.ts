import { z } from 'astro/zod';
import { ruleSlug } from '../rules-schema.ts';

export const challengeSchema = z.strictObject({
  title: z.string(),
  /** The symptom in one plain sentence. Like the brief, it is indexed for search and must not give the cause. */
  description: z.string(),
  brief: z.string(),
  /** The device that the list of challenges draws beside it, named as a client would be. */
  device: z.string(),
  order: z.int().positive(),
  level: z.enum(['Easy', 'Medium', 'Hard']),
  /** The slugs of the lesson and the troubleshooting guide that the debrief points to. */
  lesson: z.string(),
  guide: z.string(),
  rules: z.array(ruleSlug).min(1),
});
