/** Whether the players sit on opposite sides of the phone. */

import { t } from "../../shell/language";
import { load, save } from "../../shell/storage";
import { Store, useStore } from "../../shell/store";
import { Toggle } from "../../ui/Choice";

export const faceToFace = new Store(load("faceToFace") === true);
faceToFace.listen((on) => save("faceToFace", on));

export function FaceToFaceToggle() {
  return (
    <Toggle
      label={t("Face to face")}
      hint={t("The controls turn to whoever’s move it is.")}
      value={useStore(faceToFace)}
      onChange={(on) => faceToFace.set(on)}
    />
  );
}
