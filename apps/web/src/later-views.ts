export { CompareView } from "./compare/compare-view.tsx";
export { RequestView } from "./request/request-view.tsx";
export { SessionsView } from "./sessions/sessions-view.tsx";
export { Tour } from "./tour/tour.tsx";
