import type { ScreenProps } from "../../shell/router";
import { TableScreen } from "../../table/TableScreen";

export default function Table({ path: [id = "none"] }: ScreenProps) {
  return <TableScreen id={id} />;
}
