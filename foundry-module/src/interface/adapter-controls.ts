// The windows and controls that an adapter may use.

import { button, select } from "./controls.js";
import { showOffer } from "./spend-offer.js";
import { openWindow, registerMenu } from "./window.js";

export const controls = Object.freeze({ button, select, showOffer, openWindow, registerMenu });
