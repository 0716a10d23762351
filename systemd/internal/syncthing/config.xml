<!-- Most of what is switched off here is on by default. Version 36 is Syncthing
     1.19's, and later ones convert it. The ports differ from Syncthing's usual
     ones, which a computer's owner may be using. -->
<configuration version="36">
{{- range .Folders}}
  <folder id="{{.ID}}" path="{{html .Path}}" type="sendreceive" ignorePerms="true"
    fsWatcherEnabled="true" fsWatcherDelayS="1" rescanIntervalS="120">
  {{- range $.Devices}}
    <device id="{{.}}"/>
  {{- end}}
    <maxConflicts>0</maxConflicts>
    <disableTempIndexes>true</disableTempIndexes>
    <caseSensitiveFS>true</caseSensitiveFS>
    <minDiskFree unit="MB">{{.SpareMB}}</minDiskFree>
    <scanProgressIntervalS>-1</scanProgressIntervalS>
    <pullerPauseS>5</pullerPauseS>
    <hashers>1</hashers>
  </folder>
{{- end}}
{{- range .Devices}}
  <device id="{{.}}" name="station" introducer="false">
    <address>dynamic</address>
    <allowedNetwork>fe80::/64</allowedNetwork>
    <autoAcceptFolders>false</autoAcceptFolders>
  </device>
{{- end}}
  <gui enabled="false"/>
  <options>
    <listenAddress>tcp6://[::]:22028</listenAddress>
    <localAnnounceEnabled>true</localAnnounceEnabled>
    <localAnnouncePort>21028</localAnnouncePort>
    <localAnnounceMCAddr>[ff12::8384]:21028</localAnnounceMCAddr>
    <reconnectionIntervalS>5</reconnectionIntervalS>
    <globalAnnounceEnabled>false</globalAnnounceEnabled>
    <announceLANAddresses>false</announceLANAddresses>
    <relaysEnabled>false</relaysEnabled>
    <natEnabled>false</natEnabled>
    <stunKeepaliveStartS>0</stunKeepaliveStartS>
    <autoUpgradeIntervalH>0</autoUpgradeIntervalH>
    <urAccepted>-1</urAccepted>
    <crashReportingEnabled>false</crashReportingEnabled>
    <startBrowser>false</startBrowser>
    <keepTemporariesH>0</keepTemporariesH>
    <progressUpdateIntervalS>-1</progressUpdateIntervalS>
    <databaseTuning>small</databaseTuning>
    <setLowPriority>false</setLowPriority>
  </options>
</configuration>
