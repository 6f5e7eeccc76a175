"""Made-up ads of jobs and slots."""

NOW = 1_900_000_000
BASE = 'TARGET.Arch == "X86_64" && (TARGET.Memory >= RequestMemory) && (TARGET.HasFileTransfer)'
LIMITS = "TARGET.RequestCpus <= MY.Cpus && TARGET.RequestMemory <= MY.Memory && TARGET.RequestDisk <= MY.Disk"


def ad(**attributes):
    return "".join(f"{name} = {value}\n" for name, value in attributes.items() if value is not None) + "\n"


def job(wants=None, **attributes):
    usual = {"ClusterId": 7, "ProcId": 0, "JobStatus": 1, "JobUniverse": 5, "ServerTime": NOW, "Cmd": '"/bin/fit"'}
    usual |= {"RequestCpus": 1, "RequestMemory": 1024, "RequestDisk": 1000, "User": '"ada@example.org"'}
    usual |= {"GlobalJobId": '"ap.example.org#7.0#1"', "Requirements": f"({wants}) && {BASE}" if wants else BASE}
    return ad(**usual | attributes)


def slot(node="node1", memory=8192, cpus=4, **attributes):
    """Partitionable, and full."""
    usual = {"MyType": '"Machine"', "Name": f'"slot1@{node}.example.org"', "Machine": f'"{node}.example.org"'}
    usual |= {"PartitionableSlot": "true", "Memory": 0, "Cpus": 0, "Disk": 5, "State": '"Unclaimed"'}
    usual |= {"TotalSlotMemory": memory, "TotalSlotCpus": cpus, "TotalSlotDisk": "5242880.0", "LastHeardFrom": NOW}
    usual |= {"Arch": '"X86_64"', "OpSysAndVer": '"AlmaLinux9"', "OpSysMajorVer": 9, "HasFileTransfer": "true"}
    usual |= {"Requirements": "START && (WithinResourceLimits)", "Start": "true", "WithinResourceLimits": LIMITS}
    return ad(**usual | attributes)


def event(number, second, text, *lines):
    stamp = f"2030-03-01 10:{second // 60:02}:{second % 60:02}"
    return "".join([f"{number:03} (007.000.000) {stamp} {text}\n", *(f"\t{line}\n" for line in lines), "...\n"])


SUBMITTED = event(0, 0, "Job submitted from host: <192.0.2.1:9618>")
