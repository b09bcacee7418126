// Which of the core's actions are rests.

import type { Action } from "stamina-engine/slim";

export const REST_TYPES = ["rest", "sleep", "bedRest", "medicalCare"] as const;
export type Rest = Extract<Action, { type: (typeof REST_TYPES)[number] }>;

export const isRest = (action: Action): action is Rest =>
  REST_TYPES.some((type) => type === action?.type);
