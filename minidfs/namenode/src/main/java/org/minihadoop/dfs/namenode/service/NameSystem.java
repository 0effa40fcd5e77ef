package org.minihadoop.dfs.namenode.service;

/** Every call, by kind. {@code requesters} makes the {@link Requester} that the others take. */
public record NameSystem(
        Requesters requesters, Reads reads, Changes changes, Writes writes, Administration administration) {}
