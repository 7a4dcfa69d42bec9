package dev.narc.playground.host;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a static method that the page calls in place of another class's of the same name. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface StandsInFor {
  Class<?> value();

  /** Whether that method is static. If it is not, the stand-in takes the instance first. */
  boolean isStatic() default false;
}
