package dev.boardwalk.adapter.files.write;

import static org.mockito.AdditionalAnswers.delegatesTo;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.mockStatic;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.UserPrincipal;
import java.util.function.Predicate;
import org.mockito.MockedStatic;
import org.mockito.invocation.InvocationOnMock;

/**
 * Makes the file system misbehave for the thread that opens it, until it is closed. A test cannot fill a real disk or
 * mount one without locks, so the JDK's calls are intercepted, and all but the faulty ones go through.
 */
public final class FaultyDisk implements AutoCloseable {
    private final MockedStatic<FileChannel> channels = mockStatic(FileChannel.class, this::open);
    private final MockedStatic<Files> files = mockStatic(Files.class, this::callFiles);
    private Predicate<Path> isFull = file -> false;
    private Predicate<Path> isHeldOpen = file -> false;
    private boolean hasLocks = true;
    private boolean canChangeOwners = true;
    private int renamesToRefuse;

    /** These files can be overwritten, but growing one stores a single byte and then fails. */
    FaultyDisk fullFor(Predicate<Path> which) {
        isFull = which;
        return this;
    }

    /** The file can be neither replaced nor opened, as on Windows while Excel shows it. */
    public FaultyDisk holdingOpen(Path file) {
        isHeldOpen = file::equals;
        return refusingRenames(Integer.MAX_VALUE);
    }

    FaultyDisk refusingRenames(int count) {
        renamesToRefuse = count;
        return this;
    }

    FaultyDisk withoutLocks() {
        hasLocks = false;
        return this;
    }

    /** New files seem to be somebody else's, and their owner cannot be changed. */
    FaultyDisk asAnotherUser() {
        canChangeOwners = false;
        return this;
    }

    private Object callFiles(InvocationOnMock call) throws Throwable {
        String method = call.getMethod().getName();
        if (method.equals("move") && renamesToRefuse-- > 0) {
            throw new AccessDeniedException(call.getArgument(1).toString());
        }
        if (method.equals("getFileAttributeView") && !canChangeOwners) {
            PosixFileAttributeView real = (PosixFileAttributeView) call.callRealMethod();
            PosixFileAttributes attributes = mock(PosixFileAttributes.class, delegatesTo(real.readAttributes()));
            doReturn(mock(UserPrincipal.class)).when(attributes).owner();
            PosixFileAttributeView view = mock(PosixFileAttributeView.class, delegatesTo(real));
            doReturn(attributes).when(view).readAttributes();
            doThrow(new FileSystemException("Operation not permitted"))
                    .when(view)
                    .setOwner(any());
            return view;
        }
        return call.callRealMethod();
    }

    private Object open(InvocationOnMock call) throws Throwable {
        Path file = call.getArgument(0);
        if (isHeldOpen.test(file)) {
            throw new FileSystemException(file.toString(), null, "It is being used by another process");
        }
        // The method with a list of options calls the one with a set, whose channel is the real one.
        if (!call.getMethod().getParameterTypes()[1].isArray()) {
            return call.callRealMethod();
        }
        FileChannel real = (FileChannel) call.callRealMethod();
        FileChannel channel = mock(FileChannel.class, delegatesTo(real));
        doAnswer(any -> {
                    real.position(any.<Long>getArgument(0));
                    return channel;
                })
                .when(channel)
                .position(anyLong());
        if (!hasLocks) {
            doThrow(new IOException("No locks available")).when(channel).tryLock();
        }
        if (isFull.test(file)) {
            doAnswer(any -> {
                        if (real.position() < real.size()) {
                            return real.write(any.<ByteBuffer>getArgument(0));
                        }
                        real.write(ByteBuffer.allocate(1));
                        throw new IOException("No space left on device");
                    })
                    .when(channel)
                    .write(any(ByteBuffer.class));
        }
        return channel;
    }

    @Override
    public void close() {
        files.close();
        channels.close();
    }
}
