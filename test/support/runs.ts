/** `THOROUGH=1 npm test` tries four times as many random cases. The usual ones are the first of those. */
export const scaled = (cases: number) => (process.env.THOROUGH ? cases : Math.ceil(cases / 4));
