package dev.sluice.transform.pass;

/** A part of a checked pipeline. Its {@code toString} is a pipeline string with every option resolved. */
public sealed interface Stage permits ScheduledPass, PassPipeline, Fork {}
