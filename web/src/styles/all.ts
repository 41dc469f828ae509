/** One stylesheet, in one order, so that no screen looks different for the screens seen before it. */
import.meta.glob(["../components/*/*.css", "../pages/**/*.css"], { eager: true });
