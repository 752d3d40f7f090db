package io.seckill.example;

import org.springframework.beans.factory.annotation.Value;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.security.config.annotation.web.builders.HttpSecurity;
import org.springframework.security.core.userdetails.User;
import org.springframework.security.core.userdetails.UserDetailsService;
import org.springframework.security.crypto.factory.PasswordEncoderFactories;
import org.springframework.security.provisioning.InMemoryUserDetailsManager;
import org.springframework.security.web.SecurityFilterChain;

/** The shop's own members. Seckill never sees a password. */
@Configuration
class Login {
    @Bean
    UserDetailsService members(@Value("${SHOP_PASSWORD}") String password) {
        String hash = PasswordEncoderFactories.createDelegatingPasswordEncoder().encode(password);
        return new InMemoryUserDetailsManager(
                User.withUsername("alice").password(hash).roles("BUYER").build(),
                User.withUsername("bob").password(hash).roles("BUYER").build(),
                User.withUsername("warehouse").password(hash).roles("STAFF").build());
    }

    @Bean
    SecurityFilterChain access(HttpSecurity http, @Value("${SECKILL_URL}") String gateway) throws Exception {
        String policy =
                "default-src 'self'; script-src 'self' %1$s; style-src 'self' %1$s; connect-src 'self' %1$s; img-src 'self' %1$s https: data:"
                        .formatted(gateway);
        return http.authorizeHttpRequests(paths -> paths.requestMatchers("/warehouse")
                        .hasRole("STAFF")
                        .requestMatchers("/checkout/*")
                        .authenticated()
                        .anyRequest()
                        .permitAll())
                .formLogin(login -> login.defaultSuccessUrl("/drop"))
                // A delivery has its signature instead.
                .csrf(csrf -> csrf.ignoringRequestMatchers(Events.PATH))
                .headers(headers -> headers.contentSecurityPolicy(csp -> csp.policyDirectives(policy)))
                .build();
    }
}
