package org.minihadoop.dfs.namenode.rpc;

import org.minihadoop.common.rpc.RpcService;
import org.minihadoop.common.security.TokenKind;
import org.minihadoop.dfs.namenode.service.NameSystem;
import org.minihadoop.dfs.protocol.DfsProtocols;

/** The methods of Hadoop's ClientProtocol that we serve. Any other gets Hadoop's "no such method". */
public final class ClientService {
    private ClientService() {}

    public static RpcService of(NameSystem names) {
        RpcService service = RpcService.forUsers(DfsProtocols.CLIENT, TokenKind.DFS_USER, TokenKind.DAEMON);
        Calls calls = new Calls(service, names.requesters());
        new ReadCalls(names.reads()).addTo(calls);
        new ChangeCalls(names.changes()).addTo(calls);
        new WriteCalls(names.writes()).addTo(calls);
        new ClusterCalls(names.administration()).addTo(calls);
        return service;
    }
}
