package io.seckill.common.plumbing.startup;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.Environment;
import org.springframework.util.StringUtils;

/**
 * Refuses to start a service that lacks any of the settings listed under {@code seckill.required}, before it connects
 * to anything, and names them all at once. {@code a|b} asks for either.
 */
final class RequiredSettings implements ApplicationContextInitializer<ConfigurableApplicationContext> {
    @Override
    public void initialize(ConfigurableApplicationContext context) {
        Environment settings = context.getEnvironment();
        List<String> missing =
                Binder.get(settings).bind("seckill.required", Bindable.listOf(String.class)).orElse(List.of()).stream()
                        .filter(choices -> Arrays.stream(choices.split("\\|", -1))
                                .noneMatch(name -> StringUtils.hasText(settings.getProperty(name))))
                        .map(choices -> choices.toUpperCase(Locale.ROOT)
                                .replaceAll("[.-]", "_")
                                .replace("|", " or "))
                        .toList();
        if (!missing.isEmpty()) {
            throw new SettingException(
                    "These settings have no default and are not set: " + String.join(", ", missing) + ".");
        }
    }
}
