package io.seckill.stock.file;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * What the uploader says about a file. Whatever is null is taken from the file itself.
 *
 * @param column a header, or a number from 1
 */
public record ReadOptions(
        @Nullable Charset charset,
        @Nullable String column,
        @Nullable Boolean header) {}
