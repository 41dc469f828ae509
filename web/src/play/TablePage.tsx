export { NotFound as default } from "../ui/Notice";
