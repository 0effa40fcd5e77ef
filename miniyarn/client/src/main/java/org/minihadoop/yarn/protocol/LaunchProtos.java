package org.minihadoop.yarn.protocol;

import com.google.protobuf.ByteString;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.minihadoop.common.error.BadInputException;
import org.minihadoop.common.security.Credentials;
import org.minihadoop.yarn.wire.LaunchContextProto;
import org.minihadoop.yarn.wire.LocalResourceProto;
import org.minihadoop.yarn.wire.NamedBytesProto;

/** Converts launch contexts to and from the wire. */
public final class LaunchProtos {
    private LaunchProtos() {}

    public static LaunchContextProto toProto(LaunchContext launch) {
        LaunchContextProto.Builder proto = LaunchContextProto.newBuilder()
                .addAllCommands(launch.commands())
                .addAllServiceData(toProto(launch.serviceData()))
                .setCredentials(ByteString.copyFrom(launch.credentials().encode()));
        for (Map.Entry<String, String> variable : launch.environment().entrySet()) {
            proto.addEnvironment(LaunchContextProto.Variable.newBuilder()
                    .setName(variable.getKey())
                    .setValue(variable.getValue()));
        }
        for (Map.Entry<String, LocalResource> resource : launch.resources().entrySet()) {
            proto.addResources(LaunchContextProto.NamedResource.newBuilder()
                    .setName(resource.getKey())
                    .setResource(toProto(resource.getValue())));
        }
        return proto.build();
    }

    public static List<NamedBytesProto> toProto(Map<String, byte[]> values) {
        List<NamedBytesProto> protos = new ArrayList<>();
        for (Map.Entry<String, byte[]> value : values.entrySet()) {
            protos.add(NamedBytesProto.newBuilder()
                    .setName(value.getKey())
                    .setValue(ByteString.copyFrom(value.getValue()))
                    .build());
        }
        return protos;
    }

    private static LocalResourceProto toProto(LocalResource resource) {
        URI uri = resource.location();
        // Stock readers take a missing port for port 0, so "none" is spelled out as -1.
        LocalResourceProto.Location.Builder location = LocalResourceProto.Location.newBuilder()
                .setScheme(uri.getScheme())
                .setPort(uri.getPort())
                .setPath(uri.getPath());
        if (uri.getHost() != null) {
            location.setHost(uri.getHost());
        }
        LocalResourceProto.Builder proto = LocalResourceProto.newBuilder()
                .setLocation(location)
                .setSize(resource.size())
                .setModifiedMillis(resource.modifiedMillis())
                .setType(LocalResourceProto.Type.valueOf(resource.type().name()))
                .setVisibility(LocalResourceProto.Visibility.valueOf(
                        resource.visibility().name()));
        return (resource.pattern().isEmpty() ? proto : proto.setPattern(resource.pattern())).build();
    }

    public static LaunchContext fromProto(LaunchContextProto launch) throws IOException {
        if (launch.getRetry().getPolicy() != 0) {
            throw new BadInputException(
                    "Container retry policies are not supported. Have the master ask for a new container instead.");
        }
        Map<String, String> environment = new LinkedHashMap<>();
        for (LaunchContextProto.Variable variable : launch.getEnvironmentList()) {
            environment.put(variable.getName(), variable.getValue());
        }
        Map<String, LocalResource> resources = new LinkedHashMap<>();
        for (LaunchContextProto.NamedResource resource : launch.getResourcesList()) {
            resources.put(resource.getName(), fromProto(resource.getResource()));
        }
        return new LaunchContext(
                launch.getCommandsList(),
                environment,
                resources,
                Credentials.decode(launch.getCredentials().toByteArray()),
                fromProto(launch.getServiceDataList()));
    }

    public static Map<String, byte[]> fromProto(List<NamedBytesProto> protos) {
        Map<String, byte[]> values = new LinkedHashMap<>();
        for (NamedBytesProto proto : protos) {
            values.put(proto.getName(), proto.getValue().toByteArray());
        }
        return values;
    }

    private static LocalResource fromProto(LocalResourceProto resource) {
        return new LocalResource(
                fromProto(resource.getLocation()),
                resource.getSize(),
                resource.getModifiedMillis(),
                LocalResource.Type.valueOf(resource.getType().name()),
                LocalResource.Visibility.valueOf(resource.getVisibility().name()),
                resource.getPattern());
    }

    private static URI fromProto(LocalResourceProto.Location location) {
        String scheme = location.getScheme().isEmpty() ? null : location.getScheme();
        String host = location.getHost().isEmpty() ? null : location.getHost();
        int port = location.getPort() > 0 ? location.getPort() : -1;
        try {
            return new URI(scheme, null, host, port, location.getPath(), null, null);
        } catch (URISyntaxException malformed) {
            throw new BadInputException("A local resource has a malformed address: " + malformed.getMessage());
        }
    }
}
