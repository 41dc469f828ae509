import { Page } from "../ui/Page";

export function Home() {
  return <Page>Chinchón</Page>;
}
