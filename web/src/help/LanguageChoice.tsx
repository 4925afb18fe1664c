import { chooseLanguage, languages } from "../shell/catalogue";
import { language, rich, t } from "../shell/language";

/** A language's name in that language, so that its speakers find it. */
function ownName(tag: string): string {
  const name = new Intl.DisplayNames(tag, { type: "language" }).of(tag.split("-")[0]) ?? tag;
  return name[0].toLocaleUpperCase(tag) + name.slice(1);
}

export function LanguageChoice() {
  return (
    <div class="language-choice">
      <label class="field">
        <span>{t("Language")}</span>
        <select value={language} onChange={(event) => chooseLanguage(event.currentTarget.value)}>
          {languages.map((tag) => (
            <option key={tag} value={tag} lang={tag} translate={false}>
              {ownName(tag)}
            </option>
          ))}
        </select>
      </label>
      {language !== "en" && (
        <p class="hint">
          {rich(
            "A language model made the translations, and no native speaker has checked them. To correct one or add a language, see {file} in the source code.",
            { file: <code>docs/languages.md</code> },
          )}
        </p>
      )}
    </div>
  );
}
