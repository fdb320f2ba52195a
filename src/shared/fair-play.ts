/** `judgePlayer` flags nobody on fewer holes, so a desk need not judge such a player. */
export const LEAST_HOLES = 5;
