package dev.boardwalk.application.text;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ResourceBundle;

/** The languages in which Boardwalk can show its messages: English and Simplified Chinese. */
public enum Language {
    EN(Locale.ROOT),
    ZH(Locale.CHINESE);

    private final Locale locale;

    Language(Locale locale) {
        this.locale = locale;
    }

    /**
     * The language that the environment asks for. The POSIX variables are read directly, because the JVM
     * ignores a locale that is not installed.
     */
    public static Language of(Map<String, String> environment, Locale platform) {
        String wanted = platform.getLanguage();
        // A later variable overrides an earlier one, so LC_ALL wins. The launcher sets the last when it has had to
        // replace a locale that is not installed.
        for (String variable : List.of("LANG", "LC_MESSAGES", "LC_ALL", "BOARDWALK_LOCALE")) {
            String value = environment.getOrDefault(variable, "");
            wanted = value.isEmpty() ? wanted : value;
        }
        return wanted.startsWith("zh") ? ZH : EN;
    }

    public ResourceBundle bundle(String name) {
        return ResourceBundle.getBundle(
                name, locale, ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }
}
