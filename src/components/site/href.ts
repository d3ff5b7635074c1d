/** An address within the site, such as `/learn/qos/`, under the base path that the site was built for. */
export const href = (path: `/${string}`): string => import.meta.env.BASE_URL + path.slice(1);

export const ruleHref = (rule: string): string => href(`/reference/rules/${rule}/`);
export const lessonHref = (slug: string): string => href(`/learn/${slug}/`);

export const exerciseAnchor = (id: string): string => `exercise-${id.replaceAll('/', '-')}`;
