import "./parts.css";

export { ReportDialog } from "../../club/Report";
export { Onward, RatingChange } from "./Outcome";
export { Phrases, PhrasesToggle } from "./Phrases";
