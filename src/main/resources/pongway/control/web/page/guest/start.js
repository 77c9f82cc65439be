import { mount } from "./guest.js";

mount();
